# Usage: awk -f compare.awk RECORDED PRESENT
# Prints each difference, and fails if one would break a program or a script that works today.
function refuse(reason) { print "BROKEN, " reason; is_broken = 1 }

# The library alone makes these, so they can grow though they do not start with their size.
BEGIN { can_grow["burin_object"] = can_grow["burin_path"] = can_grow["burin_stat"] = 1 }

FILENAME == ARGV[1] {
    recorded[$0] = 1
    if ($1 == "struct")
        size[$2] = $3
    if ($1 == "field" && $3 == 0 && $NF == "size")
        can_grow[$2] = 1
    next
}

$0 in recorded { kept[$0] = 1; next }

$1 == "struct" && ($2 in can_grow) && $3 > size[$2] { kept["struct " $2 " " size[$2]] = 1 }

$1 == "field" && ($2 in size) && $3 < size[$2] {
    refuse("lies within the struct's recorded size: " $0)
    next
}

{ print "added: " $0 }

END {
    for (line in recorded)
        if (!(line in kept))
            refuse("gone or changed: " line)
    exit is_broken
}
