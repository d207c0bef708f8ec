voxplan_module(window COLD MOC
    USES Voxplan::biomeview Voxplan::compareview Voxplan::layerview Voxplan::materialview Voxplan::modelview
         Voxplan::planview Voxplan::terrainview Voxplan::worldview)
target_compile_definitions(voxplan_window PRIVATE VOXPLAN_VERSION="${PROJECT_VERSION}")
