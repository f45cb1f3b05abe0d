/** A daily's result as a small picture. Of the board it shows only the colours, so it gives nothing away. */

const [WIDTH, HEIGHT, MARGIN, SCALE] = [600, 340, 36, 2];
const ROOM = WIDTH - 2 * MARGIN;
const INK = { page: "#0e1019", track: "#252939", text: "#eef0fa", muted: "#a4a9c2", gold: "#ffc960" };
const PIPE = { y: 252, width: 16, dot: 15 };

export interface Card {
  readonly title: string;
  readonly board: string;
  /** The time, or the outcome if times are hidden. */
  readonly headline: string;
  readonly outcome: string;
  readonly effort: string;
  readonly par: string;
  readonly run: string;
  readonly colours: readonly string[];
  /** The player's time over par. Without it the pipe runs the whole way, past no flag. */
  readonly ofPar?: number;
}

type Pen = CanvasRenderingContext2D;

function stroke(pen: Pen, colour: string, width: number, [x, y, toX, toY]: readonly number[]): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
  pen.stroke();
}

/** A pipe as long as the player's time, through every colour, and a flag at par. */
function drawRace(pen: Pen, { colours, ofPar }: Card): void {
  const [start, length] = [MARGIN + PIPE.dot, ROOM - 2 * PIPE.dot];
  const along = (from: number, to: number) => [start + from * length, PIPE.y, start + to * length, PIPE.y];
  const longer = Math.max(1, ofPar ?? 1);
  const reach = (ofPar ?? 1) / longer;
  const part = reach / colours.length;
  stroke(pen, INK.track, PIPE.width, along(0, 1));
  for (const [at, colour] of colours.entries()) stroke(pen, colour, PIPE.width, along(at * part, reach));
  stroke(pen, colours[0], 2 * PIPE.dot, along(0, 0.001));
  stroke(pen, colours[colours.length - 1], 2 * PIPE.dot, along(reach - 0.001, reach));
  const flag = start + length / longer;
  if (ofPar !== undefined) stroke(pen, INK.text, 4, [flag, PIPE.y - 22, flag, PIPE.y + 22]);
}

export function drawCard(card: Card): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SCALE * WIDTH,
    height: SCALE * HEIGHT,
  });
  const pen = canvas.getContext("2d") as Pen;
  const { fontFamily } = getComputedStyle(document.body);
  const write = (text: string, side: "left" | "right", y: number, size: number, ink: string, share = 1) => {
    Object.assign(pen, { font: `700 ${size}px ${fontFamily}`, fillStyle: ink, textAlign: side });
    pen.fillText(text, side === "left" ? MARGIN : WIDTH - MARGIN, y, share * ROOM);
  };
  pen.scale(SCALE, SCALE);
  pen.fillStyle = INK.page;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  write(card.title, "left", 58, 26, INK.text);
  write(card.board, "left", 90, 20, INK.muted);
  write(card.headline, "left", 196, 88, INK.text, 0.52);
  write(card.outcome, "right", 160, 34, INK.gold, 0.45);
  write(card.effort, "right", 196, 20, INK.muted, 0.45);
  drawRace(pen, card);
  write(card.par, "left", 308, 19, INK.muted, card.run ? 0.6 : 1);
  write(card.run, "right", 308, 19, INK.gold, 0.38);
  return canvas;
}
