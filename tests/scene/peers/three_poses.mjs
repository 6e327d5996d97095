// node three_poses.mjs FILE.glb TIME...: prints POSE, the time, the name and the world matrix of every node,
// and SKIN, the time and the world positions of the vertices of every mesh that is skinned or has morph targets.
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
