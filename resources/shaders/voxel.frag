in vec3 samplePosition;
in vec2 texCoord;
in vec3 shadowCoord;
in vec3 ambientLight;
in vec3 directLight;
// rgb: headlight contribution. a: normalized depth of the face below the ground.
in vec4 headlightAndDepth;
in vec4 fog;
flat in vec4 gradientAndLayer;
#ifdef TRANSLUCENT
flat in vec4 normalAndLiquid;
#endif

uniform sampler2DArray materialTextures;
uniform sampler2DShadow shadowMap;
uniform float headlightRange;
uniform float timeSeconds;
uniform vec3 highlightColor;

out vec4 fragmentColor;

void main() {
#ifdef TRANSLUCENT
    float liquidMask = normalAndLiquid.w;
    vec4 texel = texture(materialTextures, vec3(texCoord + liquidMask * timeSeconds * vec2(0.05, 0.03), gradientAndLayer.w));
#else
    vec4 texel = texture(materialTextures, vec3(texCoord, gradientAndLayer.w));
#endif
#if defined(CUTOUT) || defined(MARKED)
    if (texel.a < 0.5) {
        discard;
    }
#endif
    // Outside the shadow map, every face above the ground is treated as unshadowed.
    vec2 shadowCenterOffset = abs(shadowCoord.xy - 0.5);
    float sunVisibility = mix(texture(shadowMap, shadowCoord), max(1.0 - 4.0 * headlightAndDepth.a, 0.0), smoothstep(0.44, 0.5, max(shadowCenterOffset.x, shadowCenterOffset.y)));
    vec3 headlightOffset = (samplePosition - cameraPosition) / headlightRange;
    vec3 albedo = texel.rgb * texel.rgb * mix(vec3(1.0), gradientAndLayer.rgb, fetchTintNoise(samplePosition));
    vec3 radiance = albedo * (ambientLight + directLight * sunVisibility + headlightAndDepth.rgb / (1.0 + dot(headlightOffset, headlightOffset)));
#if defined(TRANSLUCENT)
    float depthDifference = computeDepthDifference(samplePosition);
    if (depthDifference < 0.0) {
        discard;
    }
    vec2 waveNormalOffset = vec2(texture(noiseTexture, (samplePosition.xz + timeSeconds * vec2(0.5, 0.2)) / 32.0).r, texture(noiseTexture, (samplePosition.zx - timeSeconds * vec2(0.3, 0.4)) / 64.0).r) - 0.42;
    vec3 direction = computeViewDirection(samplePosition);
    vec4 reflection = computeReflection(direction, normalize(normalAndLiquid.xyz + vec3(waveNormalOffset.x, 0.0, waveNormalOffset.y) * (liquidMask * 0.2 / (1.0 + 0.01 * dot(headlightOffset, headlightOffset)))));
    reflection.a *= 1.0 - headlightAndDepth.a;
    // Water opacity increases with depth. From below, the surface has a constant thickness.
    float liquidDepth = dot(direction, normalAndLiquid.xyz) < 0.0 ? depthDifference * mix(0.25, 1.0, abs(direction.y)) : 0.5;
    float opacity = mix(mix(texel.a, 1.0 - 0.66 / (1.0 + 0.7 * liquidDepth + 0.15 * liquidDepth * liquidDepth), liquidMask), 1.0, reflection.a);
    fragmentColor = vec4(toneMap(mix(radiance, reflection.rgb, reflection.a) * fog.a + fog.rgb), 1.0) * opacity;
#elif defined(MARKED)
    fragmentColor = vec4(highlightColor * (0.3 + 0.9 * sqrt(dot(radiance + albedo * ambientLight + 0.02, vec3(0.33)))), 1.0);
#else
    fragmentColor = vec4(toneMap(radiance * fog.a + fog.rgb), 1.0);
#endif
}
