voxplan_module(climate USES Voxplan::settings SEPARATE ClimateMap.cpp)
