in vec3 direction;

out vec4 fragmentColor;

float sampleCloudDensity(vec2 uv) {
    return texture(noiseTexture, uv).r;
}

void main() {
    vec3 viewDirection = normalize(direction);
    vec3 radiance = computeSkyColor(viewDirection) + sunColor * (6.0 * smoothstep(0.99955, 0.9998, dot(viewDirection, sunDirection)));
    if (viewDirection.y > 0.02) {
        vec2 uv = viewDirection.xz / (viewDirection.y + 0.14) * vec2(0.085, 0.12);
        float cloudDensity = sampleCloudDensity(uv);
        float sunlightFactor = clamp(0.6 + 4.0 * (cloudDensity - sampleCloudDensity(uv + sunDirection.xz * 0.008)), 0.0, 1.0);
        radiance = mix(radiance, horizonColor * 0.9 + sunColor * (0.4 * sunlightFactor), smoothstep(0.5, 0.85, cloudDensity) * smoothstep(0.02, 0.25, viewDirection.y) * 0.9);
    }
    fragmentColor = vec4(toneMap(radiance), 1.0);
}
