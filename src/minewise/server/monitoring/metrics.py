"""What `/metrics` tells Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"minewise_{name}", meaning, registry=registry)

        self.store_up = gauge("store_up", "1 while races can be stored.")
        self.database_up = gauge("database_up", "1 while profiles can be stored.")
        self.races = gauge("races", "Races that this server follows.")
        self.sockets = gauge("sockets", "Open race sockets.")
        self.solver_jobs = gauge("solver_jobs", "Solver jobs running or waiting.")
        self.goodbyes = Counter(
            "minewise_goodbyes", "Sockets that the server ended.", ["cause"], registry=registry
        )
        self.ranked_games = Counter(
            "minewise_ranked_games", "Ranked games dealt.", ["field"], registry=registry
        )
        self.results_entered = Counter(
            "minewise_results_entered", "Ranked wins and rated duels.", ["kind"], registry=registry
        )
        self.results_waiting = gauge("results_waiting", "Results that wait for the database.")
        self.answer_seconds = Histogram(
            "minewise_move_seconds",
            "From a move's arrival until it is in the log and answered.",
            buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
            registry=registry,
        )
        self.database_seconds = Histogram(
            "minewise_database_seconds",
            "A transaction on the profiles' database, with its wait for a connection.",
            buckets=(0.005, 0.025, 0.1, 0.5, 2.5, 10),
            registry=registry,
        )
        self.database_faults = Counter(
            "minewise_database_faults", "Transactions that the database failed.", registry=registry
        )
        self.profile_requests = Counter(
            "minewise_profile_requests",
            "Answered requests about profiles and ranks.",
            ["route", "status"],
            registry=registry,
        )
