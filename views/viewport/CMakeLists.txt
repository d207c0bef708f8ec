# Qt 3D is deprecated, so the headers that other modules include must not depend on it.
voxplan_module(viewport MOC USES Voxplan::widgets PRIVATE Qt6::3DCore Qt6::3DRender)
