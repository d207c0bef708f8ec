// The layout matches ChunkGeometry::Vertex.
in uvec2 packedVertex;

uniform mat4 modelMatrix;
uniform mat4 viewProjectionMatrix;
uniform mat4 shadowMatrix;
uniform float shadowTexelSize;
uniform float caveAmbientFactor;
uniform float caveFogDistance;
uniform vec3 headlightColor;
// Pixel height in voxels: at depth 1 for a perspective camera, and at any depth for an orthographic one.
uniform float pixelWorldSize;

out vec3 samplePosition;
out vec2 texCoord;
out vec3 shadowCoord;
out vec3 ambientLight;
out vec3 directLight;
out vec4 headlightAndDepth;
out vec4 fog;
flat out vec4 gradientAndLayer;
#ifdef TRANSLUCENT
flat out vec4 normalAndLiquid;
#endif

// A decal and its wall are drawn in different passes, and must produce identical depth values.
invariant gl_Position;

void main() {
    uint packedPosition = packedVertex.x;
    uint packedAttributes = packedVertex.y;
    // 0 to 2 for an axis-aligned face, or 3 for a plant quad.
    uint axis = packedPosition >> 30;
    vec3 localPosition = vec3(packedPosition & 255u, (packedPosition >> 16) & 2047u, (packedPosition >> 8) & 255u) * 0.5;
    vec3 position = localPosition + modelMatrix[3].xyz;
#ifdef SHADOW
    gl_Position = shadowMatrix * vec4(position, 1.0);
#else
    // Plant quads use the up normal, so that their lighting matches the ground.
    vec3 axisMask = vec3(equal(uvec3(axis), uvec3(0, 1, 2)));
    vec3 normal = axis == 3u ? vec3(0, 1, 0) : axisMask * (float((packedPosition >> 29) & 1u) * 2.0 - 1.0);
    uint material = packedAttributes & 2047u;
    float ambientOcclusion = float((packedAttributes >> 11) & 3u) / 3.0;
    float undergroundFactor = float((packedAttributes >> 13) & 7u) / 7.0;
    vec3 tint = vec3(packedAttributes >> 27, (packedAttributes >> 21) & 63u, (packedAttributes >> 16) & 31u) / vec3(31, 63, 31);
    float materialAlpha = fetchAverageColor(material).a;
    float nonEmissiveMask = step(materialAlpha, 0.75);

    tint *= tint;
    vec3 occludedTint = tint * (mix(minAmbientAoFactor, 1.0, ambientOcclusion) * nonEmissiveMask);
    ambientLight = computeAmbientLight(normal) * occludedTint * mix(1.0, caveAmbientFactor, undergroundFactor) + tint * (emissiveIrradiance * (1.0 - nonEmissiveMask));
    directLight = sunColor * tint * (max(dot(normal, sunDirection), 0.0) * mix(minDirectAoFactor, 1.0, ambientOcclusion) * nonEmissiveMask);
    headlightAndDepth = vec4(headlightColor * occludedTint * (undergroundFactor * mix(minHeadlightFacingFactor, 1.0, abs(dot(normal, computeViewDirection(position))))), undergroundFactor);
    float cameraDistance = distance(position, cameraPosition);
    float caveFogFactor = undergroundFactor * nonEmissiveMask * cameraDistance / (cameraDistance + caveFogDistance);
    fog = computeFog(position);
    fog = vec4(fog.rgb * (1.0 - caveFogFactor) + caveFogColor * (caveFogFactor * fog.a), fog.a * (1.0 - caveFogFactor));

    gradientAndLayer = vec4(fetchGradientEnd(material), material);
    texCoord = (axis == 1u ? localPosition.xz : vec2(axis == 0u ? localPosition.z : localPosition.x, -localPosition.y)) / 4.0;
    samplePosition = position - axisMask * normal * 0.01;
    // Offset the shadow lookup from the face to prevent self-shadowing.
    shadowCoord = (shadowMatrix * vec4(position + (normal + sunDirection * 0.3) * (shadowTexelSize * 1.3), 1.0)).xyz * 0.5 + 0.5;
#ifdef TRANSLUCENT
    normalAndLiquid = vec4(normal, step(0.25, materialAlpha));
#else
    // Expand the quad by a fraction of a pixel to close rounding cracks at T-junctions.
    vec2 cornerSign = vec2((packedPosition >> 27) & 1u, (packedPosition >> 28) & 1u) * 2.0 - 1.0;
    position += (axisMask.zxy * cornerSign.x + axisMask.yzx * cornerSign.y) * (0.08 * pixelWorldSize * mix(cameraDistance, 1.0, isOrthographic));
#endif
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
#endif
}
