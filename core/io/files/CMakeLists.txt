voxplan_module(files COLD USES Voxplan::settings Qt6::Gui)
