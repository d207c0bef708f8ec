"""usage: blender -b -P in_blender.py -- FILE [IMAGE]

Imports FILE (.glb, .obj or .vdb). If IMAGE is given, renders it from the first camera in FILE.
Otherwise prints the bounds and the center of each marker, in Voxplan's axes.
"""

import sys

import bpy
import numpy
from mathutils import Vector

# Blender 3.4's glTF importer uses `numpy.bool`, which NumPy has removed.
numpy.bool = bool


def load_scene(path: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if path.endswith(".glb"):
        bpy.ops.import_scene.gltf(filepath=path)
    elif path.endswith(".obj"):
        bpy.ops.wm.obj_import(filepath=path)
    else:
        bpy.ops.object.volume_import(filepath=path)
        for grid in bpy.context.object.data.grids if bpy.context.object.data.grids.load() else []:
            grid.load()
    bpy.context.view_layer.update()


def to_voxplan_axes(point: Vector) -> Vector:
    return Vector((point.x, point.z, -point.y))


def format_vector(point: Vector) -> str:
    return " ".join(f"{round(value, 2) + 0.0:g}" for value in point)


def print_bounds_and_markers() -> None:
    objects = [obj for obj in bpy.data.objects if obj.type in ("MESH", "VOLUME")]
    corners = [to_voxplan_axes(obj.matrix_world @ Vector(corner)) for obj in objects for corner in obj.bound_box]
    for label, reduce in (("min", min), ("max", max)):
        print("found", label, format_vector(Vector([reduce(corner[axis] for corner in corners) for axis in range(3)])))
    for marker in ("gold", "diamond"):
        points = [
            to_voxplan_axes(obj.matrix_world @ face.center)
            for obj in objects
            if obj.type == "MESH"
            for face in obj.data.polygons
            if obj.data.materials[face.material_index].name == marker
        ]
        if points:
            print("found", marker, format_vector(sum(points, Vector()) / len(points)))
    for image in bpy.data.images:
        assert image.size[0] > 0, f"the texture {image.name} is missing"


def render_image(image_path: str) -> None:
    scene = bpy.context.scene
    scene.camera = next(obj for obj in bpy.data.objects if obj.type == "CAMERA")
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.42, 0.52, 0.7)
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 12
    scene.cycles.use_denoising = False
    scene.cycles.transparent_max_bounces = 32
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = 1280, 720
    scene.render.filepath = image_path
    bpy.ops.render.render(write_still=True)


arguments = sys.argv[sys.argv.index("--") + 1 :]
load_scene(arguments[0])
if len(arguments) > 1:
    render_image(arguments[1])
else:
    print_bounds_and_markers()
