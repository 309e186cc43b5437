# Turns gdb's answers into lines. Each answer follows a line with the kind and the name asked about.
$1 ~ /^(function|type)$/ && $2 != "=" { kind = $1; name = $2; next }
{ is_head = sub(/^type = /, ""); gsub(/_Bool/, "bool") }

is_head && kind == "function" { print "function", name, $0; next }

is_head && $1 == "enum" {
    gsub(/.*[{]|[}]| /, "")
    count = split($0, constants, ",")
    value = -1
    for (i = 1; i <= count; i++) {
        value = split(constants[i], parts, "=") == 2 ? parts[2] : value + 1
        if (parts[1] != "BURIN_LAYER_COUNT")
            print "enum", name, parts[1], value
    }
    next
}

is_head && $1 != "struct" { print "typedef", name, $0 }

# /* OFFSET | SIZE */ DECLARATION;
$3 == "|" {
    offset = $2
    gsub(/.*\*\/ +|;/, "")
    print "field", name, offset, $0
}

/total size/ && $(NF - 1) > 0 { print "struct", name, $(NF - 1) }
