// The layout is defined in SpriteRenderer.cpp.
in uvec4 packedVertex;

uniform mat4 viewProjectionMatrix;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 smokeShadowColor;
uniform vec3 smokeLitColor;

out vec3 position;
out vec2 quadCoord;
out float sunAlignment;
flat out vec3 shadowColor;
flat out vec3 litColor;
flat out vec3 spriteParameters;
flat out vec3 emissiveColor;

void main() {
    vec3 center = uintBitsToFloat(packedVertex.xyz);
    vec3 attributes = vec3(uvec3(packedVertex.w) >> uvec3(0, 8, 16) & 255u) / 255.0;
    bool isSmoke = packedVertex.w >> 31 == 1u;
    float radius = attributes.x * 16.0;
    int cornerIndex = gl_VertexID & 3;
    quadCoord = vec2(cornerIndex == 1 || cornerIndex == 2, cornerIndex >= 2) * 2.0 - 1.0;
    vec3 cornerOffset = normalize(viewRight) * quadCoord.x + normalize(viewUp) * quadCoord.y;
    position = center + cornerOffset * radius;
    sunAlignment = dot(cornerOffset, sunDirection);
    vec4 fog = computeFog(center);
    shadowColor = toneMap(smokeShadowColor * skyAmbient * fog.a + fog.rgb);
    litColor = toneMap(smokeLitColor * (skyAmbient + sunColor * 0.5) * fog.a + fog.rgb);
    // Fade out sprites near the camera, which would otherwise fill the viewport and then disappear abruptly.
    float nearFade = mix(smoothstep(0.3, 1.5, dot(center - cameraPosition, viewForward) / radius), 1.0, isOrthographic);
    spriteParameters = vec3(radius, isSmoke ? attributes.y * nearFade : 0.0, attributes.z);
    emissiveColor = isSmoke ? vec3(0.0) : fetchAverageColor(packedVertex.w >> 16).rgb * (attributes.y * nearFade * fog.a);
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
