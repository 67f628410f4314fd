#ifdef DEPTH_ONLY
void main()
{
}
#else
uniform highp sampler2DShadow shadowMap;
uniform vec4 marble; // As the sun sees it: its centre, and the square of its radius. It is not in the shadow map.

in vec3 inSun;
in vec3 inShadow;
in vec3 seenFromSun;
out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D picture;
uniform float leastAlpha;
in vec2 texturePlace;
#endif

void main()
{
#ifdef SHADOWED
    float light = texture(shadowMap, seenFromSun);
    vec3 fromMarble = seenFromSun - marble.xyz;
    if (fromMarble.z > 0.0)
        light *= clamp(2.5 * dot(fromMarble.xy, fromMarble.xy) / marble.w - 1.5, 0.0, 1.0);
    pixel = vec4(mix(inShadow, inSun, light), 1.0);
#else
    pixel = vec4(inSun, 1.0);
#endif
#ifdef TEXTURED
    vec4 texel = texture(picture, texturePlace);
    if (texel.a < leastAlpha)
        discard;
    pixel.rgb *= texel.rgb;
#endif
}
#endif
