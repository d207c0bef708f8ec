in vec3 position;
in vec2 quadCoord;
in float sunAlignment;
flat in vec3 shadowColor;
flat in vec3 litColor;
// x: radius, y: smoke density, z: per-sprite noise offset.
flat in vec3 spriteParameters;
flat in vec3 emissiveColor;

out vec4 fragmentColor;

void main() {
    float radialFalloff = max(1.0 - dot(quadCoord, quadCoord), 0.0);
    float relativeDepth = computeDepthDifference(position) / spriteParameters.x;
    float depthFade = clamp(relativeDepth * 0.5 + 0.5, 0.0, 1.0);
    float noiseValue = texture(noiseTexture, quadCoord * 0.07 + spriteParameters.z * vec2(1.0, 7.0)).r;
    float opacity = min(radialFalloff * (0.6 + 3.0 * noiseValue), 1.0) * spriteParameters.y * 0.7 * depthFade;
    vec3 smokeColor = mix(shadowColor, litColor, clamp(0.45 - spriteParameters.y * 0.6 + sunAlignment * 0.5 + noiseValue * 0.5, 0.0, 1.0));
    fragmentColor = vec4(smokeColor * opacity + emissiveColor * (radialFalloff * radialFalloff * radialFalloff * smoothstep(-0.45, 0.5, relativeDepth)), opacity);
}
