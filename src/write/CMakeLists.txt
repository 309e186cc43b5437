burin_add_sources(burin-io-parts)
burin_link_system(burin-io NAMES gif hpdf unistring PACKAGES zlib libjpeg libwebp)
