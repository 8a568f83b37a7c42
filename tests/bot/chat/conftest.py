from tests.bot.core.conftest import bench

__all__ = ["bench"]
