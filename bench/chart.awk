# Draws ratios to peers as bars on a logarithmic scale, in SVG.
# Each line holds, between tabs: the race, the model, the threads, the ratio and its target.

BEGIN {
    FS = "\t"
    WIDTH = 840; ROW = 17; TOP = 52; MARGIN = 14
    X_OF_ONE = 360; DECADE = 190; LEAST = 0.4; MOST = 190
}

function x_of(ratio) {
    return X_OF_ONE + DECADE * log(ratio < LEAST ? LEAST : ratio > MOST ? MOST : ratio) / log(10)
}

function put_text(x, y, style, words) {
    printf "<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>\n", x, y, style, words
}

function put_line(from_x, from_y, to_x, to_y, color, width) {
    printf "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
        from_x, from_y, to_x, to_y, color, width
}

function put_scale(bottom,    marks, i) {
    for (i = 1; i <= split("0.5 1 2 5 10 20 50 100", marks, " "); i++) {
        put_line(x_of(marks[i]), TOP, x_of(marks[i]), bottom, marks[i] == 1 ? "#555" : "#e2e2e2", 1)
        put_text(x_of(marks[i]), TOP - 6, "text-anchor=\"middle\" fill=\"#555\"", marks[i] "x")
    }
}

function put_bar(line, y,    cell, ratio, target, furthest) {
    split(line, cell)
    ratio = cell[4]; target = cell[5]
    furthest = x_of(ratio > target ? ratio : target)
    put_text(2 * MARGIN, y + 4, "", cell[2] ", " cell[3] (cell[3] == 1 ? " thread" : " threads"))
    put_line(X_OF_ONE, y, x_of(ratio), y, ratio >= target ? "#3b6ea5" : "#d9772b", 11)
    put_line(x_of(target), y - 7, x_of(target), y + 7, "black", 2)
    put_text(furthest + 6, y + 4, "", ratio)
}

!($1 in bar_count) { races[++race_count] = $1 }
{ bars[$1, ++bar_count[$1]] = $0 }

END {
    height = TOP + ROW * (NR + 1.5 * race_count) + MARGIN
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" ", WIDTH, height
    print "font-family=\"sans-serif\" font-size=\"12\">"
    print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
    put_text(MARGIN, 22, "font-size=\"14\"",
        "How many times as fast burin is. A black mark is the target; an orange bar misses it.")
    put_scale(height - MARGIN)
    y = TOP - ROW / 2
    for (race = 1; race <= race_count; race++) {
        put_text(MARGIN, (y += 1.5 * ROW) + 4, "font-weight=\"bold\"", races[race])
        for (bar = 1; bar <= bar_count[races[race]]; bar++)
            put_bar(bars[races[race], bar], y += ROW)
    }
    print "</svg>"
}
