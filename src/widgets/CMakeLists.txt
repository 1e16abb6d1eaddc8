add_library(surefoot_widgets STATIC
    badge.cpp
    buttons.cpp
    tool_row.cpp
    card_button.cpp
    checklist_dialog.cpp
    choice_menu.cpp
    dialogs.cpp
    figure_row.cpp
    lcd.cpp
    level_box.cpp
    link_button.cpp
    notice_card.cpp
    notice_text.cpp
    palettes.cpp
    pause_cover.cpp
    plot.cpp
    prompts.cpp
    shapes.cpp
    sheet.cpp
    streak_card.cpp
    style.cpp
    timeline.cpp
    toasts.cpp
    wrap_layout.cpp)
set_target_properties(surefoot_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(surefoot_widgets PUBLIC surefoot_presentation surefoot_access)
target_precompile_headers(surefoot_widgets PRIVATE <QtWidgets>)

# Not AUTOUIC: with Ninja it takes two builds to notice that a form has changed.
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
add_custom_target(surefoot_forms DEPENDS ${form_headers})
add_dependencies(surefoot_widgets surefoot_forms)
target_include_directories(surefoot_widgets SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

# Gives a room the forms, and Qt Widgets' headers as they were compiled here.
function(surefoot_use_widgets target)
    add_dependencies(${target} surefoot_forms)
    target_precompile_headers(${target} REUSE_FROM surefoot_widgets)
endfunction()
