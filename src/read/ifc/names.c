#include "read/ifc/names.h"

#include <iconv.h>

/* Files spell classes in capitals. These words restore the usual case of products' classes,
 * whose last word need not be listed. */
static const char class_words[] =
    "Air Alignment Audio Beam Bridge Building Built Cable Caisson Carrier Chamber Chamfer Civil "
    "Column Communications Control Controller Conversion Conveyor Cooled Cooling Curtain Deep "
    "Device Discrete Distribution Door Duct Earthworks Edge Electric Electrical Element "
    "Elemented Energy Equipment Evaporative External Facility Feature Fire Flow Furnishing "
    "Furniture Geographic Geotechnical Heat Heater Ifc Impact Junction Light Linear Liquid "
    "Marine Mechanical Medical Member Mobile Mooring Motor Moving Navigation Opening Part Pipe "
    "Plate Positioning Projection Protection Protective Railway Ramp Reinforced Reinforcing "
    "Road Rounded Sanitary Shading Slab Solar Space Spatial Stack Stair Standard Storage "
    "Structure Suppression Surface Switching System Telecommunications Tendon Terminal Time To "
    "Tower Track Transport Transportation Treatment Tripping Tube Unitary Vibration Virtual "
    "Visual Voiding Wall Waste Window";

static void append(ifc_name *name, char c) {
    if (name->size + 1 < sizeof name->text)
        name->text[name->size++] = c;
}

static void append_text(ifc_name *name, const char *text) {
    for (; *text; text++)
        if (*text != ' ')
            append(name, *text);
}

static void append_encoded(ifc_name *name, const char *encoding, char *bytes, size_t count) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return;
    char *out = name->text + name->size;
    size_t room = sizeof name->text - 1 - name->size;
    (void)iconv(converter, &bytes, &count, &out, &room);
    (void)iconv_close(converter);
    name->size = (size_t)(out - name->text);
}

/* Takes up to `most` bytes, each as two hexadecimal digits. */
static void append_hex(ifc_name *name, span *rest, const char *encoding, size_t most) {
    char bytes[IFC_NAME_CAPACITY];
    size_t count = 0;
    for (; count < most && span_size(*rest) >= 2 && hex_byte(rest->at) >= 0; rest->at += 2)
        bytes[count++] = (char)hex_byte(rest->at);
    append_encoded(name, encoding, bytes, count);
}

static bool take_prefix(span *rest, const char *prefix) {
    bool is_there = span_starts(*rest, prefix);
    rest->at += is_there ? strlen(prefix) : 0;
    return is_there;
}

static void append_next(ifc_name *name, span *rest) {
    if (take_prefix(rest, "\\X2\\"))
        append_hex(name, rest, "UTF-16BE", IFC_NAME_CAPACITY);
    else if (take_prefix(rest, "\\X4\\"))
        append_hex(name, rest, "UTF-32BE", IFC_NAME_CAPACITY);
    else if (take_prefix(rest, "\\X\\"))
        append_hex(name, rest, "ISO-8859-1", 1);
    else if (span_size(*rest) > strlen("\\S\\") && take_prefix(rest, "\\S\\"))
        append_encoded(name, "ISO-8859-1", &(char){(char)(*rest->at++ | 0x80)}, 1);
    else if (take_prefix(rest, "''") || take_prefix(rest, "\\\\"))
        append(name, rest->at[-1]);
    else if (!take_prefix(rest, "\\X0\\") && !take_prefix(rest, "\r") && !take_prefix(rest, "\n"))
        append(name, *rest->at++);
}

ifc_name ifc_string(span value) {
    ifc_name name = {0};
    if (span_size(value) >= 2 && *value.at == '\'')
        for (span rest = {value.at + 1, value.end - 1}; !span_is_empty(rest);)
            append_next(&name, &rest);
    return name;
}

/* The size of the longest word that `capitals` starts with; all of it if there is none. */
static size_t first_word_size(span capitals) {
    size_t longest = 0;
    for (span words = span_of(class_words); !span_is_empty(words);) {
        span word = text_take_word(&words);
        size_t size = span_size(word);
        if (size > longest && size <= span_size(capitals) &&
            text_is_alike(word.at, capitals.at, size))
            longest = size;
    }
    return longest ? longest : span_size(capitals);
}

ifc_name ifc_element_name(const ifc_entity *element) {
    ifc_name name = {0};
    for (span rest = span_head(element->type, IFC_NAME_CAPACITY); !span_is_empty(rest);) {
        span word = span_head(rest, first_word_size(rest));
        append(&name, *word.at);
        for (rest.at++; rest.at < word.end; rest.at++)
            append(&name, lower_case(*rest.at));
    }
    span given = ifc_attribute(element, 2);
    ifc_name own = ifc_string(given), id = ifc_string(ifc_attribute(element, 0));
    append(&name, '_');
    append_text(&name, span_starts(given, "'") ? own.text : "Unnamed");
    append(&name, '_');
    append_text(&name, id.text);
    return name;
}
