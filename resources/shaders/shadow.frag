// Depth-only pass. Leaves cast opaque shadows, because their holes are smaller than a shadow map texel.
void main() {}
