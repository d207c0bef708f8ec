voxplan_module(schema COLD USES Voxplan::base nlohmann_json::nlohmann_json PRIVATE PkgConfig::utf8proc)
