// three.js's math classes, imported by file so that its renderer stays out of the bundle.
export { Box3 } from 'three/src/math/Box3.js';
export { Euler } from 'three/src/math/Euler.js';
export { Matrix3 } from 'three/src/math/Matrix3.js';
export { Matrix4 } from 'three/src/math/Matrix4.js';
export { Quaternion } from 'three/src/math/Quaternion.js';
export { Vector3 } from 'three/src/math/Vector3.js';
