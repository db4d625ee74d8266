// Paints the lines, one pixel to each of the screen's own at any size.

export class Paper {
  #canvas;
  #drawing;
  #frame = null;

  constructor(canvas, drawing) {
    this.#canvas = canvas;
    this.#drawing = drawing;
    new ResizeObserver(() => this.#paint()).observe(canvas);
    // Zooming, or moving to another screen, changes the pixel ratio.
    addEventListener("resize", () => this.repaint());
  }

  repaint() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      this.#paint();
    });
  }

  #paint() {
    const { rules, lines } = this.#drawing;
    if (!rules) return;
    const canvas = this.#canvas;
    const pixels = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    const brush = canvas.getContext("2d");
    brush.setTransform(pixels / rules.side, 0, 0, pixels / rules.side, 0, 0);
    brush.clearRect(0, 0, rules.side, rules.side);
    brush.lineCap = brush.lineJoin = "round";
    for (const line of lines) paintLine(brush, line);
  }
}

export function paintLine(brush, { points, width, colour }) {
  brush.strokeStyle = brush.fillStyle = colour;
  brush.lineWidth = width;
  brush.beginPath();
  if (points.length === 1) {
    brush.arc(...points[0], width / 2, 0, 2 * Math.PI);
    brush.fill();
  } else {
    for (const [x, y] of points) brush.lineTo(x, y);
    brush.stroke();
  }
}
