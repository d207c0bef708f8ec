in vec3 samplePosition;

uniform vec3 highlightColor;

out vec4 fragmentColor;

void main() {
    fragmentColor = vec4(highlightColor, 1.0) * (computeDepthDifference(samplePosition) < -1.0 ? 0.06 : 0.0);
}
