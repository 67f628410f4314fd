// Lights each vertex twice, in the sun and in shadow. That leaves little to do for each pixel, which is what a
// software renderer is slow at.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColour;
layout(location = 4) in vec4 placement; // Its position, and a factor on its brightness.
layout(location = 5) in vec2 turn;      // The cosine and the sine.

uniform mat4 actor;
uniform mat4 camera;
uniform float ceiling; // Anything higher is pressed down to it.

#ifndef DEPTH_ONLY
uniform mat4 sunCamera;
uniform vec3 toSun;
uniform vec3 eye;
uniform vec4 colour;
uniform vec3 emissive;
uniform float gloss;
uniform float footShade; // How much darker a wall is at its foot.
uniform float shadowBias;

out vec3 inSun;
out vec3 inShadow;
out vec3 seenFromSun;
#endif
#ifdef TEXTURED
out vec2 texturePlace;
#endif

vec3 turned(vec3 v)
{
    return vec3(turn.x * v.x + turn.y * v.z, v.y, turn.x * v.z - turn.y * v.x);
}

void main()
{
    vec3 place = placement.xyz + turned((actor * vec4(position, 1.0)).xyz);
    place.y = min(place.y, ceiling);
    gl_Position = camera * vec4(place, 1.0);

#ifndef DEPTH_ONLY
    vec3 facing = normalize(turned(mat3(actor) * normal));
    vec3 surface = colour.rgb * vertexColour.rgb * placement.w;
    float openness = 1.0 - footShade * clamp(1.0 - 1.7 * position.y, 0.0, 1.0);
    vec3 sky = mix(vec3(0.26, 0.24, 0.22), vec3(0.52, 0.52, 0.58), 0.5 + 0.5 * facing.y) * openness;
    vec3 sun = vec3(0.66, 0.63, 0.56) * max(0.0, dot(facing, toSun));
    float glint = max(0.0, dot(facing, normalize(toSun + normalize(eye - place))));
    for (int times = 0; times < 5; ++times)
        glint *= glint;
    inShadow = sqrt(surface * sky + emissive); // Near enough to sRGB.
    inSun = sqrt(surface * (sky + sun) + emissive + gloss * glint);
    seenFromSun = (sunCamera * vec4(place + facing * shadowBias, 1.0)).xyz * 0.5 + 0.5;
#endif
#ifdef TEXTURED
    texturePlace = uv;
#endif
}
