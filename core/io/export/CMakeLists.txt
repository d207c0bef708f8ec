voxplan_module(export
    USES Voxplan::editing Voxplan::maps
    PRIVATE OpenVDB::openvdb PkgConfig::xxhash ZLIB::ZLIB
    SEPARATE VdbExport.cpp)
target_compile_definitions(voxplan_export PRIVATE VOXPLAN_VERSION="${PROJECT_VERSION}")
