// The layout is defined in WorldTextures.cpp.
uniform sampler2D materialTable;
uniform sampler2D noiseTexture;

// Alpha is 1 for an emissive material and 0.5 for a liquid.
vec4 fetchAverageColor(uint material) {
    return texelFetch(materialTable, ivec2(material, 0), 0);
}

vec3 fetchGradientEnd(uint material) {
    return texelFetch(materialTable, ivec2(material, 1), 0).rgb * 4.0;
}

// Must match core/engine/render/TintGradient.cpp.
float fetchTintNoise(vec3 samplePosition) {
    ivec3 voxel = ivec3(floor(samplePosition));
    return texelFetch(noiseTexture, (voxel.xz + voxel.y) & 511, 0).r;
}
