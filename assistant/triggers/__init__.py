"""What happens later and by itself: the stored schedules, and what watches the clock and phone."""
