voxplan_module(settings COLD USES Voxplan::schema PRIVATE Boost::headers PkgConfig::utf8proc PkgConfig::xxhash ZLIB::ZLIB
    SEPARATE declarations/GraphNodes.cpp)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.voxplan)
voxplan_embed_text(voxplan_settings Presets.inc ${presets})
voxplan_embed_text(voxplan_settings StandardMaterials.inc ${PROJECT_SOURCE_DIR}/resources/materials.json)

file(GLOB styles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/styles/*.json)
voxplan_embed_text(voxplan_settings Styles.inc ${styles})
