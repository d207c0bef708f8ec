voxplan_module(generate USES Voxplan::sculpt PRIVATE PkgConfig::xxhash SEPARATE BrickPainter.cpp)
