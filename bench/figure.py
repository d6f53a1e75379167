from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str  # "×" for a ratio
    at_most: float | None = None
    detail: str = ""  # the measurements behind it

    @property
    def missed(self) -> bool:
        return self.at_most is not None and self.value > self.at_most

    def __str__(self) -> str:
        goal = "" if self.at_most is None else f"at most {self.at_most:g}"
        verdict = "MISSED" if self.missed else "ok" if goal else ""
        amount = f"{self.value:,.2f} {self.unit}"
        return f"{self.name:<54} {amount:>14}  {goal:<12} {verdict:<6} {self.detail}".rstrip()
