// The layout is defined in OutlineRenderer.cpp.
in uvec4 packedVertex;

uniform mat4 viewProjectionMatrix;
uniform vec2 pixelToUv;

out vec3 position;
flat out vec3 color;

void main() {
    position = uintBitsToFloat(packedVertex.xyz);
    color = vec3(uvec3(packedVertex.w) >> uvec3(16, 8, 0) & 255u) / 255.0;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
    gl_Position.xy += vec2(uvec2(packedVertex.w) >> uvec2(24, 25) & 1u) * pixelToUv * 2.0 * gl_Position.w;
}
