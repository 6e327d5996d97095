// What the stages of an impostor share. A card blends the three pictures of the atlas that look most nearly its way.
// For a SILHOUETTE the nearest alone will do.

#ifdef SILHOUETTE
const int PICTURES = 1;
#else
const int PICTURES = 3;
#endif

const float FRAMES = 9.0;
const float FRAME_SIDE = 128.0;

// For each picture there is a place from -1 to 1 in it, its column and row, and its weight. The depth is the mesh's
// radius towards the viewer, and the shading is the factor on its colour and a number from 0 to 1 that is the instance's own.
#define CARD_POINT(WAY) vec3 position; vec3 across; vec3 down; flat WAY vec3 columns; flat WAY vec3 rows; flat WAY vec3 weights; flat WAY vec4 turn; flat WAY vec4 shading; flat WAY vec3 depth;
