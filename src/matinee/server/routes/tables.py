"""Making tables and looking at them."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from matinee.core.record import MAX_BYTES, read_record
from matinee.server.hall import Hall
from matinee.server.visit import UPLOAD, TheHall, TheVisit, read_upload
from matinee.table import fairness, opening, records
from matinee.table.history import History
from matinee.table.plan import Plan
from matinee.table.snapshot import Snapshot
from matinee.table.table import Table
from matinee.table.tokens import Asker

router = APIRouter(prefix="/api")


class Keys(BaseModel):
    id: str
    tokens: list[str | None]
    owner: str


@router.post("/tables")
def create(plan: Plan, hall: TheHall) -> Keys:
    return _add(hall, opening.open_table(plan, hall.new_secret(), hall.settings))


@router.post("/records", openapi_extra=UPLOAD)
async def open_record(request: Request, hall: TheHall) -> Keys:
    data = await read_upload(request, MAX_BYTES)
    return await run_in_threadpool(
        lambda: _add(hall, records.open_record(read_record(data), hall.new_secret(), hall.settings))
    )


def _add(hall: Hall, opened: opening.Opened) -> Keys:
    return Keys(id=hall.add(opened.table), tokens=opened.tokens, owner=opened.owner)


@router.post("/tables/{table_id}/rematch")
def rematch(visit: TheVisit) -> Snapshot:
    def command(table: Table, asker: Asker, _now: float) -> None:
        asker.require_member()
        if table.document.rematch is None:
            table.document.rematch = visit.hall.add(opening.rematch(table, visit.hall.new_secret()))

    return visit.change(command)


@router.get("/tables/{table_id}")
def look(visit: TheVisit) -> Snapshot:
    with visit.room() as room:
        return room.snapshot(visit.tokens)


@router.get("/tables/{table_id}/board")
def board(visit: TheVisit) -> dict[str, Any]:
    with visit.room() as room:
        return room.table.game.describe()


@router.get("/tables/{table_id}/history")
def history(visit: TheVisit, start: Annotated[int, Query(alias="from", ge=0)] = 0) -> Response:
    with visit.room() as room:
        table = room.table
        seats = range(table.game.players) if table.document.status.ended else visit.asker(table).seats
        past = History.of(table)
    start = min(start, len(past.actions))
    before, steps = past.since(start, list(seats))
    return JSONResponse({"from": start, "start": before, "steps": steps})


@router.get("/tables/{table_id}/record")
def record(visit: TheVisit) -> Response:
    with visit.room() as room:
        taken = room.change(lambda table, _now: records.take_record(table, visit.asker(table)))
    download = {"Content-Disposition": f'attachment; filename="matinee-{taken.game}.json"'}
    return Response(taken.to_json(), headers=download, media_type="application/json")


@router.get("/tables/{table_id}/fairness")
def proof(visit: TheVisit) -> fairness.Proof:
    with visit.room() as room:
        return fairness.proof_of(room.table)
