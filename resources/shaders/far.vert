// The layout matches LodVertex.
in uvec4 packedVertex;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform float cutElevation;

out vec3 irradiance;
out vec4 fog;
out vec4 reflection;
out vec2 terracePattern;
flat out vec4 albedoAndWater;

vec4 computeAlbedo(uint material, vec3 position) {
    vec4 averageColor = fetchAverageColor(material);
    return vec4(averageColor.rgb * averageColor.rgb * mix(vec3(1.0), fetchGradientEnd(material), fetchTintNoise(position)), averageColor.a);
}

void main() {
    ivec2 packedPosition = ivec2(packedVertex.xy);
    vec3 position = vec3(packedPosition.x << 16 >> 16, packedPosition.x >> 16, packedPosition.y << 16 >> 16) / 8.0 + modelMatrix[3].xyz;
    float cutMask = step(cutElevation + 4.0, position.y);
    position.y = min(position.y, cutElevation);
    vec2 normalXz = vec2(packedPosition.y << 8 >> 24, packedPosition.y >> 24) / 127.0 * (1.0 - cutMask);
    vec3 normal = vec3(normalXz.x, sqrt(max(1.0 - dot(normalXz, normalXz), 0.0)), normalXz.y);
    uint material = packedVertex.z & 65535u;
    vec4 tintAndBlend = vec4(uvec4(packedVertex.w) >> uvec4(8, 16, 24, 0) & 255u) / 255.0;

    vec4 albedo = computeAlbedo(material, position);
    albedoAndWater = vec4(mix(albedo.rgb, computeAlbedo(packedVertex.z >> 16, position).rgb, tintAndBlend.a) * tintAndBlend.rgb * tintAndBlend.rgb, step(abs(albedo.a - 0.5), 0.1));
    // The material exposed by the cutaway is unknown in LOD meshes, so use a constant rock color.
    albedoAndWater = mix(albedoAndWater, vec4(0.24, 0.23, 0.22, 0.0), cutMask);
    // Darken slopes to approximate the ambient occlusion and shadows of voxel steps.
    irradiance = (computeAmbientLight(normal) + sunColor * max(dot(normal, sunDirection), 0.0)) * (1.0 - 0.45 * length(normalXz) * normal.y);
    // Phase and amplitude of the terrace pattern on cliffs. The amplitude fades with distance to avoid aliasing.
    terracePattern = vec2(position.y * 0.11, dot(normalXz, normalXz) * step(0.01, normal.y) * 0.5 / (1.0 + distance(position, cameraPosition) / 700.0));
    reflection = computeReflection(computeViewDirection(position), vec3(0, 1, 0));
    fog = computeFog(position);
    // Material 0 (air) marks the background geometry behind the farthest loaded caves.
    fog = material == 0u ? vec4(caveFogColor, 0.0) : fog;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
