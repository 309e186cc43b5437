burin_add_source_tree(burin-io-parts)

burin_optional(PNG "Read and write PNG" SOURCES images/png.c LIBRARIES z:zlib)
burin_optional(JPEG "Read and write JPEG" SOURCES images/jpeg.c LIBRARIES jpeg:libjpeg)
burin_optional(WEBP "Read and write WebP" SOURCES images/webp.c LIBRARIES webp:libwebp)
burin_optional(GIF "Write GIF" SOURCES images/gif.c images/palette.c LIBRARIES gif)
burin_optional(PDF "Write PDF" SOURCES pdf.c pdf_font.c truetype.c LIBRARIES hpdf)
burin_optional(UNISTRING "Check the names in SVG and DXF with libunistring, not iconv"
               LIBRARIES unistring)

if(NOT BURIN_UNISTRING)
  target_include_directories(burin-io-parts BEFORE PRIVATE without_unistring)
endif()
