voxplan_module(widgets COLD MOC USES Voxplan::document Qt6::Widgets PRIVATE Qt6::Svg)
