in vec3 irradiance;
in vec4 fog;
in vec4 reflection;
in vec2 terracePattern;
flat in vec4 albedoAndWater;

out vec4 fragmentColor;

void main() {
    vec3 litColor = albedoAndWater.rgb * irradiance * (1.0 - terracePattern.y * abs(fract(terracePattern.x) * 4.0 - 2.0) * abs(fract(terracePattern.x * 0.37) * 2.0 - 1.0));
    fragmentColor = vec4(toneMap(mix(litColor, reflection.rgb, reflection.a * albedoAndWater.a) * fog.a + fog.rgb), 1.0);
}
