// node three_poses.mjs FILE.glb TIME...: prints POSE, the time, the name and the world matrix of every node,
// and SKIN, the time and the world positions of the vertices of every mesh that is skinned or has morph targets.
// Before those, it prints LOOK, the name, the triangles, the colour and the emission of every node that has a mesh.
import { readFileSync } from 'node:fs';
import { AnimationMixer, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const [file, ...times] = process.argv.slice(2);
// Decoding images takes a browser.
const loader = new GLTFLoader().register(() => ({ name: 'no images', loadTexture: async () => null }));
const gltf = await loader.parseAsync(new Uint8Array(readFileSync(file)).buffer, '');
const mixer = new AnimationMixer(gltf.scene);
const action = mixer.clipAction(gltf.animations[0]).setLoop(LoopOnce);
action.clampWhenFinished = true;
gltf.scene.traverse(node => {
  const parts = node.isMesh ? [node] : node.children.filter(child => child.isMesh && !child.userData.name);
  if (node.userData.name && parts[0]?.material.emissive) {
    const { color, emissive, emissiveIntensity } = parts[0].material;
    const triangles = parts.reduce((sum, part) => sum + part.geometry.index.count / 3, 0);
    console.log(['LOOK', node.userData.name, triangles, ...color, ...emissive.clone().multiplyScalar(emissiveIntensity)].join('\t'));
  }
});
for (const time of times) {
  action.reset().play();
  mixer.setTime(Number(time));
  gltf.scene.updateMatrixWorld(true);
  gltf.scene.traverse(node => {
    if (node.isSkinnedMesh || node.morphTargetInfluences) {
      const points = Array.from({ length: node.geometry.attributes.position.count },
        (none, i) => node.getVertexPosition(i, new Vector3()).applyMatrix4(node.matrixWorld).toArray());
      console.log(['SKIN', time, ...points.flat()].join('\t'));
    }
    if (node.userData.name) {
      console.log(['POSE', time, node.userData.name, ...node.matrixWorld.elements].join('\t'));
    }
  });
}
