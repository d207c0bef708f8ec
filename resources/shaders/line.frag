in vec3 position;
flat in vec3 color;

out vec4 fragmentColor;

void main() {
    // Occluded lines are drawn at reduced opacity.
    fragmentColor = vec4(color, 1.0) * (computeDepthDifference(position) > -0.1 - 0.01 * distance(position, cameraPosition) ? 1.0 : 0.25);
}
