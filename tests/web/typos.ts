/**
 * tsc checks this file, and nothing runs it. Each typo follows the correct spelling, and tsc fails
 * if a line marked as an error is accepted.
 */

import { call } from "../../web/api/client.ts";
import type { CashCommand, PollCommand } from "../../web/api/commands.ts";
import type { GameView } from "../../web/api/generated/wire.ts";
import type { GameCommands } from "../../web/parts/game-commands.ts";
import type { Moment } from "../../web/stage/moment.ts";

declare const commands: GameCommands;
declare const sendToPoll: (command: PollCommand) => void;
declare const sendToCashGame: (command: CashCommand) => void;
declare const moment: Moment;
declare const game: GameView;

// A command's type
commands.send({ type: "pause" });
// @ts-expect-error
commands.send({ type: "puase" });
sendToPoll({ type: "choose", day: null });
// @ts-expect-error
sendToPoll({ type: "chose", day: null });
sendToCashGame({ type: "buy_in", player: "Ana", amount: 2000 });
// @ts-expect-error
sendToCashGame({ type: "buyin", player: "Ana", amount: 2000 });
// @ts-expect-error: the type is missing
sendToCashGame({ player: "Ana", amount: 2000 });

// A command's field
commands.send({ type: "bust", player: "p1" });
// @ts-expect-error
commands.send({ type: "bust", plyer: "p1" });
// @ts-expect-error: another command's field
commands.send({ type: "pause", player: "p1" });
commands.send({ type: "configure", settings: { buyIn: { prize: 1 } } });
// @ts-expect-error
commands.send({ type: "configure", settings: { buyIn: { prise: 1 } } });

// An element
moment.text("players.left");
// @ts-expect-error
moment.text("players.lfet");
game.values["money.buyIn"];
// @ts-expect-error
game.values["money.buyin"];

// A variable
moment.fact("gameOver");
// @ts-expect-error
moment.fact("gameover");
game.facts.preGame;
// @ts-expect-error
game.facts.pregame;

// A route, and its method, path, query, body and answer
const path = { game_id: 1 };
(await call("GET /api/v1/games/{game_id}/log", { path, query: { before: 9 } })).actions;
// @ts-expect-error
call("GET /api/v1/games/{game_id}/logs", { path });
// @ts-expect-error
call("POST /api/v1/games/{game_id}/log", { path });
// @ts-expect-error
call("GET /api/v1/games/{game_id}/log", { path: { game: 1 } });
// @ts-expect-error: the path is missing
call("GET /api/v1/games/{game_id}/log");
// @ts-expect-error
call("GET /api/v1/games/{game_id}/log", { path, query: { befor: 9 } });
// @ts-expect-error
(await call("GET /api/v1/games/{game_id}/log", { path })).action;
call("PUT /api/v1/games/{game_id}/archive", { path, body: { archived: true } });
// @ts-expect-error
call("PUT /api/v1/games/{game_id}/archive", { path, body: { archive: true } });
// @ts-expect-error: the body is missing
call("PUT /api/v1/games/{game_id}/archive", { path });
