voxplan_module(mesh USES Voxplan::store SEPARATE ChunkNeighborhood.cpp CubeMesher.cpp)
