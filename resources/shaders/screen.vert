// A vertex of the full-screen triangle.
in uvec2 packedVertex;

// Vectors from the image center to its edges, at depth 1.
uniform vec3 viewRight;
uniform vec3 viewUp;

out vec3 direction;

void main() {
    vec2 corner = vec2(packedVertex) - 1.0;
    direction = viewForward + viewRight * corner.x + viewUp * corner.y;
    gl_Position = vec4(corner, 1.0, 1.0);
}
