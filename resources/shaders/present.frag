uniform sampler2D worldColor;
// rgb: the color of the liquid that contains the camera. a: 1 if the camera is in a liquid.
uniform vec4 underwaterColor;

out vec4 fragmentColor;

void main() {
    fragmentColor = vec4(texture(worldColor, gl_FragCoord.xy * pixelToUv).rgb, 1.0);
    if (underwaterColor.a > 0.5) {
        float depth = sampleSceneDepth();
        fragmentColor.rgb = mix(fragmentColor.rgb, toneMap(underwaterColor.rgb * (skyAmbient + sunColor * sunDirection.y)), 0.3 + 0.62 * depth / (depth + 9.0));
    }
}
