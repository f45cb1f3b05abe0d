/** A grid's place in a picture, which may be seen at a slant. */

/** `[x, y]` in the picture's pixels. */
export type Spot = readonly [number, number];

export interface Grid {
  /** Clockwise from the top left. */
  readonly corners: readonly Spot[];
  readonly columns: number;
  readonly rows: number;
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.columns === b.columns && a.rows === b.rows && a.corners.join() === b.corners.join();
}

/** Whether the corners go clockwise round a convex shape. */
export function isConvex(corners: readonly Spot[]): boolean {
  return corners.every((a, index) => {
    const [b, c] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > 100;
  });
}

/** The projective map that takes the unit square to the corners. */
export function projection(corners: readonly Spot[]): (u: number, v: number) => Spot {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}
