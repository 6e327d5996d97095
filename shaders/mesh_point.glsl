// What mesh.vert hands on, as the members of the block MeshPoint.

#ifdef CONTINUOUS
// These members say where the point rests, and the directions there of U and V for the whole triangle.
#define MESH_MAPPING(WAY) vec3 resting; flat WAY vec3 restingAcross; flat WAY vec3 restingDown; flat WAY vec4 tangent;
#elif defined(CUT_OUT)
// The middle of a pixel may lie far beside a distant leaf, where its image is empty.
#define MESH_MAPPING(WAY) centroid WAY vec2 meshUv; vec4 tangent;
#else
#define MESH_MAPPING(WAY) vec2 meshUv; vec4 tangent;
#endif

#ifdef OWN_SPACE
// These members hold the point in the mesh's own space, that space's axes in the world, and a number that differs
// between instances.
#define MESH_OWN(WAY) vec3 ownPosition; vec3 ownNormal; flat WAY mat3 fromOwn; flat WAY uint ownSeed;
#else
#define MESH_OWN(WAY)
#endif

#ifdef GLASS
// This member says how much larger the instance is in the world than its mesh.
#define MESH_GLASS(WAY) flat WAY float enlargement;
#else
#define MESH_GLASS(WAY)
#endif

#ifdef CELLS
// This member says where in its formation the instance rests, from 0 to 1.
#define MESH_CELL(WAY) flat WAY vec3 cell;
#else
#define MESH_CELL(WAY)
#endif

#ifdef PAINTED
// These members hold the instance's colour times its cover, with that cover, and its glow.
#define MESH_PAINT(WAY) flat WAY vec4 paint; flat WAY float paintGlow;
#else
#define MESH_PAINT(WAY)
#endif

#define MESH_POINT(WAY) MESH_PAINT(WAY) MESH_OWN(WAY) MESH_GLASS(WAY) MESH_CELL(WAY) vec3 position; centroid WAY vec3 normal; vec2 secondUv; vec4 tint; MESH_MAPPING(WAY)
