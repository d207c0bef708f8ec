voxplan_module(cli COLD USES Voxplan::import Voxplan::reports PRIVATE CLI11::CLI11)
target_compile_definitions(voxplan_cli PRIVATE VOXPLAN_VERSION="${PROJECT_VERSION}")
