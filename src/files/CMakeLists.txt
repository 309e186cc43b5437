burin_add_sources(burin-io-parts)
