voxplan_module(store USES Voxplan::generate PRIVATE OpenVDB::openvdb SEPARATE VoxelStore.cpp)
