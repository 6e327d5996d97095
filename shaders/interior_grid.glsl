// The grid of rooms in an object's own space, in which each room is a unit cube.

uniform vec3 roomSize;
uniform bool roomsFit;
uniform bool roomsKeepSize;
uniform float roomSeed;
uniform vec3 meshLeast;
uniform vec3 meshMost;

// The layers are the ceiling, floor, back wall, side walls, furniture, and the outside wall's glow.
uniform sampler2DArray colourLayers;

struct Room {
    vec3 cell;
    vec3 entry;    // the pixel's point on the facade, in the whole grid
    vec3 entryDx;  // its change to the next pixel
    vec3 entryDy;
    vec3 ray;
    vec3 rayDx;
    vec3 rayDy;
    vec3 outward;  // the facade's normal
    vec3 front;    // the axis towards the room's own windows. It depends only on the cell, so a corner room is one room.
    mat3 axes;     // of the grid, in the world
};

// Returns the grid's axes in the object's own space. A plane that was stood up faces the grid's Z, with its floors
// level.
mat3 gridAxes() {
    vec3 rise = vec3(normalize(fromOwn[0]).y, normalize(fromOwn[1]).y, normalize(fromOwn[2]).y);
    if (meshMost.y - meshLeast.y > 1e-4 || abs(rise.y) > 0.7) {
        return mat3(1.0);
    }
    vec3 up = sign(rise) * (abs(rise.x) > abs(rise.z) + 1e-3 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    return mat3(cross(up, vec3(0.0, 1.0, 0.0)), up, vec3(0.0, 1.0, 0.0));
}

Room roomBehind() {
    mat3 own = gridAxes();
    mat3 axes = fromOwn * own;
    vec3 least = min(meshLeast * own, meshMost * own);
    vec3 most = max(meshLeast * own, meshMost * own);
    vec3 stretch = roomsKeepSize ? vec3(length(axes[0]), length(axes[1]), length(axes[2])) : vec3(1.0);
    vec3 extent = (most - least) * stretch;
    vec3 count = max(floor(extent / roomSize + 0.5), 1.0);
    bvec3 fits = greaterThan(extent, vec3(roomsFit ? 1e-3 : 1e30));
    vec3 toGrid = stretch / mix(roomSize, extent / count, fits);
    vec3 origin = roomsFit ? least : vec3(0.0);

    Room room;
    room.axes = axes;
    room.entry = (ownPosition * own - origin) * toGrid;
    room.entryDx = dFdx(room.entry);
    room.entryDy = dFdy(room.entry);
    room.outward = normalize(ownNormal * own / toGrid + 1e-9);
#ifdef VOXEL_PASS
    // There is no eye here: a room gives the scene the light that is seen straight through its window.
    room.ray = -room.outward;
#else
    room.ray = inverse(axes) * position * toGrid;
#endif
    room.rayDx = dFdx(room.ray);
    room.rayDy = dFdy(room.ray);
    vec3 cell = floor(room.entry - 2e-3 * room.outward);
    room.cell = mix(cell, clamp(cell, vec3(0.0), count - 1.0), fits);

    vec3 beforeLow = room.cell - (least - origin) * toGrid;
    vec3 beforeHigh = (most - origin) * toGrid - room.cell - 1.0;
    vec3 toFacade = max(min(beforeLow, beforeHigh), 0.0);
    vec3 side = mix(vec3(-1.0), vec3(1.0), lessThan(beforeHigh, beforeLow + 0.01));
    room.front = side * (toFacade.x < toFacade.z - 0.01 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    if (min(extent.x, extent.z) <= 1e-3) {
        // A flat mesh has one facade.
        room.front = sign(room.outward) * (extent.x < extent.z ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    }
    return room;
}

// Returns four random values from 0 to 1 that belong to one room of one building (Jarzynski and Olano's pcg4d, 2020).
vec4 roomRandom(Room room, uint stream) {
    uvec4 v = uvec4(uvec3(ivec3(room.cell)), ownSeed + 7919u * uint(roomSeed) + 104729u * stream);
    v = v * 1664525u + 1013904223u;
    for (int pass = 0; pass < 2; pass++) {
        v.x += v.y * v.w;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        v.w += v.y * v.z;
        v ^= v >> 16u;
    }
    return vec4(v >> 8u) / 16777216.0;
}

// Returns an image's pixel for a room: across is along the facade, and the bottom row is the ground floor.
vec4 roomPixel(Room room, sampler2D image, float scale) {
    vec2 size = vec2(textureSize(image, 0));
    vec2 at = mod(floor(vec2(room.cell.x + room.cell.z + 0.5, room.cell.y + 0.5) * scale) + 0.5, size);
    return texelFetch(image, ivec2(at.x, size.y - at.y), 0);
}

// Returns the direction to the right on an upright face with this normal.
vec3 rightOn(vec3 facing) {
    return vec3(facing.z, 0.0, -facing.x);
}
