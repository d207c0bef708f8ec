// Shared by the passes that are composited over the offscreen image of the opaque geometry.

uniform sampler2D worldDepth;
// Scale from window pixel coordinates to the texture coordinates of that image.
uniform vec2 pixelToUv;
uniform vec2 depthRange;

float sampleSceneDepth() {
    float bufferDepth = texture(worldDepth, gl_FragCoord.xy * pixelToUv).r;
    return isOrthographic > 0.5 ? mix(depthRange.x, depthRange.y, bufferDepth)
                          : depthRange.x * depthRange.y / mix(depthRange.y, depthRange.x, bufferDepth);
}

// Returns the scene depth minus the view depth of `position`. Negative if `position` is occluded.
float computeDepthDifference(vec3 position) {
    return sampleSceneDepth() - dot(position - cameraPosition, viewForward);
}
