voxplan_module(maps USES Voxplan::coverage Voxplan::files Voxplan::navigation Voxplan::render Qt6::Gui PRIVATE Qt6::Svg)
