// The lighting model of core/engine/render, which supplies the uniforms and the constants of ShadingConstants.h.
// Prepended to every shader.

uniform vec3 sunDirection;
uniform vec3 sunColor;
uniform vec3 skyAmbient;
uniform vec3 groundAmbient;
uniform vec3 zenithColor;
uniform vec3 horizonColor;
uniform vec3 caveFogColor;
uniform float hazeDistance;
uniform float maxViewDistance;

uniform vec3 cameraPosition;
uniform vec3 focusPosition;
uniform vec3 viewForward;
// 1 for an orthographic camera, and 0 for a perspective one.
uniform float isOrthographic;

vec3 computeSkyColor(vec3 direction) {
    float horizonWeight = 1.0 - min(abs(direction.y) * (direction.y < 0.0 ? belowHorizonSkyScale : 1.0), 1.0);
    float sunAlignment = max(dot(direction, sunDirection), 0.0);
    horizonWeight *= horizonWeight;
    sunAlignment *= sunAlignment;
    return mix(zenithColor, horizonColor, horizonWeight * horizonWeight) + sunColor * (sunAlignment * sunAlignment * skyGlowIntensity);
}

vec3 computeAmbientLight(vec3 normal) {
    return mix(groundAmbient, skyAmbient, normal.y * 0.5 + 0.5);
}

vec3 computeViewDirection(vec3 position) {
    return mix(normalize(position - cameraPosition), viewForward, isOrthographic);
}

// Returns the in-scattered light (rgb) and the transmittance (a) between `position` and the camera.
// Fog starts at the distance of `focusPosition`, and fades geometry to the sky color at `maxViewDistance`.
vec4 computeFog(vec3 position) {
    float opticalDepth = max(distance(position, cameraPosition) - distance(focusPosition, cameraPosition), 0.0) / hazeDistance;
    float transmittance = (1.0 - smoothstep(0.72, 1.0, distance(position.xz, focusPosition.xz) / maxViewDistance)) / (1.0 + opticalDepth + opticalDepth * opticalDepth);
    return vec4(computeSkyColor(computeViewDirection(position)) * (1.0 - transmittance), transmittance);
}

// Returns the reflected color (rgb) and the reflectance (a) of water or glass.
vec4 computeReflection(vec3 direction, vec3 normal) {
    float fresnelBase = 1.0 - abs(dot(direction, normal));
    vec3 reflectedDirection = reflect(direction, normal);
    float specular = max(dot(reflectedDirection, sunDirection) * 90.0 - 89.0, 0.0);
    return vec4(computeSkyColor(reflectedDirection) + sunColor * (specular * 4.0), baseReflectance + grazingReflectanceGain * fresnelBase * fresnelBase * fresnelBase * fresnelBase * fresnelBase + specular * 0.15);
}

// Compresses highlights and gamma-encodes `radiance`. Gamma 2 approximates sRGB, here and when decoding
// input colors, because it is several times faster on a software renderer.
vec3 toneMap(vec3 radiance) {
    vec3 radianceSquared = radiance * radiance;
    return sqrt(radiance * inversesqrt(sqrt(1.0 + radianceSquared * radianceSquared)));
}
